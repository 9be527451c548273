"""The modules and data of utils/compare_java_api.py."""
