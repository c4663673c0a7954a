"""The world model: what will this tool call answer?"""
