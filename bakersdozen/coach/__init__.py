"""Why a game is lost, and what would have kept it winnable. Free of Qt."""
