"""Every picture and sound of the game, made by code.

Pictures are straight-alpha RGBA Pillow images. Nothing is cached here: the window keeps textures.
"""
