"""The coach's logic, free of Qt: hints, losses, wasted moves, practice and the habits."""
