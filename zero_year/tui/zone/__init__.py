"""The Zone's map, fight scene, panels and sheets."""
