"""What the party knows. Screens and bots read the Zone through this, and through nothing else."""
