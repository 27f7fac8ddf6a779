//! How a download reaches its server: through the user's proxy, trusting the system's certificates.

use std::env;
use std::sync::Arc;
use std::time::Duration;

use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Error, Proxy};

/// How long a server may stay silent.
const TIMEOUT: Duration = Duration::from_secs(30);
/// The variables that name a proxy for HTTPS, the most specific first.
const HTTPS_PROXY_VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];
/// These come before them for a mirror on plain HTTP.
const HTTP_PROXY_VARIABLES: [&str; 2] = ["HTTP_PROXY", "http_proxy"];

/// An HTTP client for `address`.
pub fn agent_for(address: &str) -> Result<Agent, Error> {
    // The default provider adds post-quantum secrecy, which a public file has no use for, and a long build.
    #[expect(deprecated)]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(provider);
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .proxy(proxy_for(address)?)
        .user_agent(concat!("Parlour/", env!("CARGO_PKG_VERSION")))
        .http_status_as_error(false)
        .timeout_resolve(Some(TIMEOUT))
        .timeout_connect(Some(TIMEOUT))
        .timeout_per_read(Some(TIMEOUT));
    Ok(config.build().into())
}

/// A proxy's address that cannot be read is an error, so that no download goes round it.
fn proxy_for(address: &str) -> Result<Option<Proxy>, Error> {
    // ureq's own choice knows `NO_PROXY` and Windows's settings, but puts `ALL_PROXY` before the other variables.
    let usual = Proxy::try_from_env();
    if usual.as_ref().zip(address.parse().ok()).is_some_and(|(proxy, uri)| proxy.is_no_proxy(&uri)) {
        return Ok(usual);
    }
    let for_http = HTTP_PROXY_VARIABLES.into_iter().filter(|_| address.starts_with("http://"));
    let mut values = for_http.chain(HTTPS_PROXY_VARIABLES).filter_map(|name| env::var(name).ok());
    let named = values.find(|value| !value.trim().is_empty()).map(|value| Proxy::new(value.trim()));
    Ok(named.transpose()?.or(usual))
}
