"""What is shown in the review of a loss or a win, and while a solution is watched."""
