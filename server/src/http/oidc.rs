//! Sign-in through a tenant's OpenID Connect provider: the code flow, with PKCE.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow};
use app::web::{Failure, Id, Query, Reply};
use axum::{
    extract::State,
    http::{self, StatusCode},
    response::Redirect,
};
use domain::{fault::Code, ids::TenantId};
use openidconnect::{
    AdditionalClaims, AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointMaybeSet, EndpointNotSet,
    EndpointSet, HttpRequest, HttpResponse, IdToken, IssuerUrl, Nonce, OAuth2TokenResponse,
    PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, Scope, UserInfoClaims,
    core::{
        CoreAuthenticationFlow, CoreClient, CoreGenderClaim, CoreJweContentEncryptionAlgorithm,
        CoreJwsSigningAlgorithm, CoreProviderMetadata,
    },
};
use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use store::{
    Error,
    access::oidc::{self, OidcUser},
};
use tower_sessions::Session;

use super::{
    Site,
    sign_in::{enter, unavailable},
};
use crate::settings::{OidcSettings, Settings};

const TIMEOUT: Duration = Duration::from_secs(10);

type Client = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;
type FullIdToken =
    IdToken<OtherClaims, CoreGenderClaim, CoreJweContentEncryptionAlgorithm, CoreJwsSigningAlgorithm>;

pub struct Providers {
    by_tenant: BTreeMap<TenantId, (String, OidcSettings)>,
    return_to: RedirectUrl,
    http: reqwest::Client,
}

/// Kept in the session while the person is at the provider.
#[derive(Serialize, Deserialize)]
struct Attempt {
    tenant: TenantId,
    state: CsrfToken,
    nonce: Nonce,
    verifier: PkceCodeVerifier,
    next: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct OtherClaims {
    #[serde(flatten)]
    all: Map<String, Value>,
}

impl AdditionalClaims for OtherClaims {}

#[derive(Deserialize)]
pub struct Parameters {
    next: Option<String>,
    code: Option<String>,
    state: Option<String>,
}

pub async fn start(
    State(site): State<Site>,
    session: Session,
    Id(tenant): Id<TenantId>,
    Query(Parameters { next, .. }): Query<Parameters>,
) -> Reply<Redirect> {
    let (_, settings) = site.providers.by_tenant.get(&tenant).ok_or(Error::NotFound)?;
    let client = site.providers.discover(settings).await.map_err(failed("discovery"))?;
    let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
    let scopes = ["email", "profile"]
        .map(String::from)
        .into_iter()
        .chain(settings.scopes.iter().cloned())
        .map(Scope::new);
    let request = client.authorize_url(
        CoreAuthenticationFlow::AuthorizationCode,
        CsrfToken::new_random,
        Nonce::new_random,
    );
    let (url, state, nonce) = request.add_scopes(scopes).set_pkce_challenge(challenge).url();
    session.insert("oidc", Attempt { tenant, state, nonce, verifier, next }).await.map_err(unavailable)?;
    Ok(Redirect::to(url.as_str()))
}

pub async fn finish(State(site): State<Site>, session: Session, Query(given): Query<Parameters>) -> Reply {
    let attempt = session
        .remove::<Attempt>("oidc")
        .await
        .map_err(unavailable)?
        .filter(|attempt| Some(attempt.state.secret()) == given.state.as_ref());
    let (attempt, code) = attempt
        .zip(given.code)
        .ok_or_else(|| Error::Forbidden(Code::OidcFailed.fault().text("detail", "state")))?;
    let (_, settings) = site.providers.by_tenant.get(&attempt.tenant).ok_or(Error::NotFound)?;
    let claims = site
        .providers
        .claims(settings, code, attempt.verifier, &attempt.nonce)
        .await
        .map_err(failed("token"))?;
    let person = OidcUser {
        tenant: &attempt.tenant,
        identity: format!("{} {}", settings.issuer, claims["sub"]),
        email: settings
            .email(&claims)
            .ok_or_else(|| failed("email")(anyhow!("the provider gave no e-mail address")))?,
        email_verified: claims["email_verified"].as_bool().unwrap_or(settings.trusts_email),
        name: claims["name"].as_str(),
        role: settings.role(&claims).ok_or_else(|| Error::Forbidden(Code::OidcNoRole.fault()))?,
    };
    enter(&session, oidc::sign_in(&site.web.db, &site.web.keys, person).await?, attempt.next.as_deref()).await
}

/// Only the outermost error is logged: those below it quote the provider's reply.
fn failed(step: &'static str) -> impl Fn(anyhow::Error) -> Failure {
    move |error| {
        tracing::warn!(%error, step, "an OIDC sign-in failed");
        Failure::new(StatusCode::BAD_GATEWAY, Code::OidcFailed.fault().text("detail", step))
    }
}

impl Providers {
    pub fn new(settings: &Settings) -> Result<Self> {
        let tenants = settings.tenants.iter().filter_map(|(id, tenant)| {
            Some((id.clone(), (tenant.name(id).to_owned(), tenant.oidc.clone()?)))
        });
        Ok(Self {
            by_tenant: tenants.collect(),
            return_to: RedirectUrl::new(format!("{}/sign-in/oidc", settings.site()))?,
            http: reqwest::Client::builder()
                .timeout(TIMEOUT)
                .redirect(reqwest::redirect::Policy::none())
                .build()?,
        })
    }

    pub fn names(&self) -> Arc<[(TenantId, String)]> {
        self.by_tenant.iter().map(|(id, (name, _))| (id.clone(), name.clone())).collect()
    }

    /// At each sign-in, so that the provider's new keys are always known.
    async fn discover(&self, settings: &OidcSettings) -> Result<Client> {
        let metadata =
            CoreProviderMetadata::discover_async(IssuerUrl::new(settings.issuer.clone())?, &|request| {
                call(self.http.clone(), request)
            })
            .await?;
        let secret = ClientSecret::new(settings.client_secret.expose_secret().to_owned());
        Ok(CoreClient::from_provider_metadata(
            metadata,
            ClientId::new(settings.client_id.clone()),
            Some(secret),
        )
        .set_redirect_uri(self.return_to.clone()))
    }

    /// Providers differ in which claims are in the token and which at their user-info address.
    async fn claims(
        &self,
        settings: &OidcSettings,
        code: String,
        verifier: PkceCodeVerifier,
        nonce: &Nonce,
    ) -> Result<Value> {
        let client = self.discover(settings).await?;
        let http = |request| call(self.http.clone(), request);
        let tokens = client
            .exchange_code(AuthorizationCode::new(code))?
            .set_pkce_verifier(verifier)
            .request_async(&http)
            .await?;
        let id_token: FullIdToken =
            tokens.extra_fields().id_token().context("the provider gave no ID token")?.to_string().parse()?;
        let verifier = client
            .id_token_verifier()
            .set_other_audience_verifier_fn(|audience| settings.other_audiences.contains(audience));
        let verified = id_token.claims(&verifier, nonce)?;
        let mut claims = Map::new();
        if let Ok(request) = client.user_info(tokens.access_token().clone(), Some(verified.subject().clone()))
        {
            // Some refuse the token that they have just given. The ID token alone is proof enough.
            let more: Result<UserInfoClaims<OtherClaims, CoreGenderClaim>, _> =
                request.request_async(&http).await;
            match more {
                Ok(more) => claims = serde_json::from_value(serde_json::to_value(more)?)?,
                Err(error) => tracing::warn!(%error, "the OIDC provider's user info cannot be read"),
            }
        }
        claims.extend(serde_json::from_value::<Map<String, Value>>(serde_json::to_value(verified)?)?);
        Ok(claims.into())
    }
}

async fn call(client: reqwest::Client, request: HttpRequest) -> reqwest::Result<HttpResponse> {
    let (head, body) = http::Response::from(client.execute(request.try_into()?).await?).into_parts();
    Ok(HttpResponse::from_parts(
        head,
        reqwest::Response::from(http::Response::new(body)).bytes().await?.into(),
    ))
}
