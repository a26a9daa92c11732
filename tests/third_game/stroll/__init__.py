VARIANTS = ("classic",)
