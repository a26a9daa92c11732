from gridgames.cli import main

raise SystemExit(main())
