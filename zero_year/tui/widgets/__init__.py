"""The panels that screens are made of, the same for both rulebooks."""
