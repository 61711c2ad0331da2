from maze.cli import main

raise SystemExit(main())
