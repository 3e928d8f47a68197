isosweep_library(desktop_files PUBLIC storage Threads::Threads PRIVATE platform text)
