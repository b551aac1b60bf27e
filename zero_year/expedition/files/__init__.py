"""What both rulebooks need to read the files that users write."""
