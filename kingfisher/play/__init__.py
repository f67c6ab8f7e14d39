"""Games, lessons and studies as they go on: everything but the widgets."""
