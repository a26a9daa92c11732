from gridgames.cli.commands import main

raise SystemExit(main())
