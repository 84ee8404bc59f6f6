from sixmax.cli import main

main()
