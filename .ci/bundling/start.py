from game.cli.desktop import main

main()
