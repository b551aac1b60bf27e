from zero_year.cli.main import main

main()
