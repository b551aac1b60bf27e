"""What happens at home, between expeditions."""
