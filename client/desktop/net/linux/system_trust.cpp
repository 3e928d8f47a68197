#include "client/desktop/net/system_trust.hpp"

namespace isosweep::desktop {

void trust_system_certificates(SSL_CTX* context) { SSL_CTX_set_default_verify_paths(context); }

}  // namespace isosweep::desktop
