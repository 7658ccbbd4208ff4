"""Frames painted into PDF, and PDF turned into pixels."""
