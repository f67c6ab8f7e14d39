"""Playing, studying and learning: each joins a controller to its panel and its menu items."""
