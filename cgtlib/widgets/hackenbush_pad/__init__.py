"""The pad, on which Hackenbush pictures are drawn. It is the one widget that knows a game."""
