add_layer(system)
