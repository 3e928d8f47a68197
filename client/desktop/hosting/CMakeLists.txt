isosweep_library(desktop_hosting PUBLIC session platform PRIVATE desktop_net text)
