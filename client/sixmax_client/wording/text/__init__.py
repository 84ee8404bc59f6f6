"""Everything that the text table says, apart from the narration that the window shares."""
