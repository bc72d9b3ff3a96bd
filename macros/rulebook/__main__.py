from rulebook.cli import main

main()
