from shutbox_edu.cli import main

raise SystemExit(main())
