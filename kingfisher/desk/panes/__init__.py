"""The panes round the board: Qt's docks, with their usual places and their menu."""
