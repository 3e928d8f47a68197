# The headers are the same everywhere. Each system implements them in a subfolder.
isosweep_library(server_platform PRIVATE "$<$<PLATFORM_ID:Windows>:win32;bcrypt;iphlpapi;ws2_32>")
