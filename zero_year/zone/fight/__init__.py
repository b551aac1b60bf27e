"""The Zone's fights, inside the shared fight frame."""
