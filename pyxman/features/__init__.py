"""The features, one to a folder. feature_table.py lists them."""
