"""XCOM: The Board Game. Four roles share a budget and hold off an invasion."""
