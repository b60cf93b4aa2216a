//! Database addresses. Off this machine a password travels only over verified TLS, unless the address says otherwise.

use std::net::IpAddr;

use sqlx::{
    mysql::{MySqlConnectOptions, MySqlSslMode},
    postgres::{PgConnectOptions, PgSslMode},
};

/// A Unix socket's folder counts too.
pub fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost")
        || host.starts_with('/')
        || address.is_ok_and(|address| address.to_canonical().is_loopback())
}

fn states_tls_mode(address: &str) -> bool {
    let is_mode = |key: &str| ["sslmode", "ssl-mode"].contains(&key);
    url::Url::parse(address).is_ok_and(|url| url.query_pairs().any(|(key, _)| is_mode(&key)))
}

pub(crate) fn postgres(address: &str) -> sqlx::Result<PgConnectOptions> {
    // PgBouncer refuses a start-up parameter that it does not know.
    let options = address.parse::<PgConnectOptions>()?.extra_float_digits(None);
    let is_stated = states_tls_mode(address) || std::env::var_os("PGSSLMODE").is_some();
    if is_stated || options.get_socket().is_some() || is_loopback(options.get_host()) {
        return Ok(options);
    }
    Ok(options.ssl_mode(PgSslMode::VerifyFull))
}

pub(crate) fn mysql(address: &str) -> sqlx::Result<MySqlConnectOptions> {
    let options = address.parse::<MySqlConnectOptions>()?;
    if states_tls_mode(address) || options.get_socket().is_some() || is_loopback(options.get_host()) {
        return Ok(options);
    }
    Ok(options.ssl_mode(MySqlSslMode::VerifyIdentity))
}

/// The `PGSSLMODE` with which PostgreSQL's own programs verify TLS wherever Leadline does.
pub fn tls_mode_for_libpq(address: &str) -> Option<&'static str> {
    let is_verified = matches!(postgres(address).ok()?.get_ssl_mode(), PgSslMode::VerifyFull);
    is_verified.then_some("verify-full")
}

/// Says what to do about a refused or missing certificate.
pub(crate) fn with_tls_advice(error: sqlx::Error) -> sqlx::Error {
    let sqlx::Error::Tls(cause) = error else { return error };
    let advice =
        "to connect without TLS, end the address with ?sslmode=disable (?ssl-mode=disabled for MySQL)";
    sqlx::Error::Tls(format!("{cause}; {advice}").into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn off_loopback_tls_is_verified_unless_the_address_says_otherwise() {
        let mode = |address| format!("{:?}", postgres(address).unwrap().get_ssl_mode());
        assert_eq!(mode("postgres://u:p@db.example/leadline"), "VerifyFull");
        assert_eq!(mode("postgres://u:p@db.example/leadline?sslmode=disable"), "Disable");
        assert_eq!(mode("postgres://u:p@127.0.0.1/leadline"), "Prefer");
        assert_eq!(mode("postgres://u:p@[::1]/leadline"), "Prefer");

        let mode = |address| format!("{:?}", mysql(address).unwrap().get_ssl_mode());
        assert_eq!(mode("mysql://u:p@10.0.0.7/sales"), "VerifyIdentity");
        assert_eq!(mode("mysql://u:p@10.0.0.7/sales?ssl-mode=required"), "Required");
        assert_eq!(mode("mysql://u:p@localhost/sales"), "Preferred");
    }
}
