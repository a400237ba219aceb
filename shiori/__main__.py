from shiori.cli import main

main()
