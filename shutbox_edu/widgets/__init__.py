"""Boards and activities. Each shows a state and reports what was pressed."""
