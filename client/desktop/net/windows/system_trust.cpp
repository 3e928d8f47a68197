#include "client/desktop/net/system_trust.hpp"

#include <windows.h>
// It needs those above.
#include <wincrypt.h>

namespace isosweep::desktop {
namespace {

void add_to_store(HCERTSTORE store, X509* certificate, PCCERT_CONTEXT* added) {
  unsigned char* bytes = nullptr;
  const int size = i2d_X509(certificate, &bytes);
  if (size > 0) {
    CertAddEncodedCertificateToStore(store, X509_ASN_ENCODING, bytes, static_cast<DWORD>(size), CERT_STORE_ADD_ALWAYS,
                                     added);
  }
  OPENSSL_free(bytes);
}

// The authority that Windows traces the server's certificates to, if it trusts that one for servers.
X509* find_trusted_root(X509_STORE_CTX* check) {
  const HCERTSTORE offered = CertOpenStore(CERT_STORE_PROV_MEMORY, 0, 0, 0, nullptr);
  if (offered == nullptr) return nullptr;
  PCCERT_CONTEXT leaf = nullptr;
  add_to_store(offered, X509_STORE_CTX_get0_cert(check), &leaf);
  const auto* others = X509_STORE_CTX_get0_untrusted(check);
  for (int index = 0; index < sk_X509_num(others); ++index)
    add_to_store(offered, sk_X509_value(others, index), nullptr);

  char purpose[] = szOID_PKIX_KP_SERVER_AUTH;
  char* purposes = purpose;
  CERT_CHAIN_PARA wanted{};
  wanted.cbSize = sizeof wanted;
  wanted.RequestedUsage.Usage = {1, &purposes};
  PCCERT_CHAIN_CONTEXT chain = nullptr;
  X509* root = nullptr;
  if (leaf != nullptr && CertGetCertificateChain(nullptr, leaf, nullptr, offered, &wanted, 0, nullptr, &chain)) {
    // OpenSSL checks the dates too, and then names them as the cause.
    if ((chain->TrustStatus.dwErrorStatus & ~DWORD{CERT_TRUST_IS_NOT_TIME_VALID}) == 0) {
      const CERT_SIMPLE_CHAIN& path = *chain->rgpChain[0];
      const CERT_CONTEXT& last = *path.rgpElement[path.cElement - 1]->pCertContext;
      const unsigned char* bytes = last.pbCertEncoded;
      root = d2i_X509(nullptr, &bytes, static_cast<long>(last.cbCertEncoded));
    }
    CertFreeCertificateChain(chain);
  }
  CertFreeCertificateContext(leaf);
  CertCloseStore(offered, 0);
  return root;
}

int verify_with_system_root(X509_STORE_CTX* check, void* /*argument*/) {
  if (X509* root = find_trusted_root(check)) {
    X509_STORE_add_cert(X509_STORE_CTX_get0_store(check), root);
    X509_free(root);
  }
  return X509_verify_cert(check);
}

}  // namespace

// Windows fetches a root only when a chain first needs it, so a copy of its store would lack some.
void trust_system_certificates(SSL_CTX* context) {
  SSL_CTX_set_cert_verify_callback(context, verify_with_system_root, nullptr);
}

}  // namespace isosweep::desktop
