isosweep_library(desktop_files PUBLIC storage Threads::Threads PRIVATE desktop_system text)
