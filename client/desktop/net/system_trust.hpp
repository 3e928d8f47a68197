#pragma once

#include <openssl/ssl.h>

namespace isosweep::desktop {

// Makes the context trust the certificate authorities that this system does.
void trust_system_certificates(SSL_CTX* context);

}  // namespace isosweep::desktop
