"""What any rulebook's expeditions need: a party, items, the fight frame and trade."""
