"""A study's results: as figures, as advice, in the terminal, as a page and as a spreadsheet."""
