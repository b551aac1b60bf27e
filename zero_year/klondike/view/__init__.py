"""What the crew knows. Screens and bots read the Klondike through this, and nothing else."""
