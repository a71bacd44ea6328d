"""Three little plays, shown between some levels."""
