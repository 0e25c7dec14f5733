"""The one runner: inputs, then the frame, the groups, the tool and its outputs. It names no tool."""
