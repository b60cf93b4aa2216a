use app::web::{CheckedBody, Id, Query, Reply, Site, Web};
use axum::http::StatusCode;
use domain::{
    access::{Role, UserInput},
    ids::UserId,
};
use serde::{Deserialize, Serialize};
use store::{
    Listing, Paging, UpdatedSince,
    access::{manage, passwords, two_step},
    once::or_first,
    once::unless_repeated,
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json, Tagged, tagged, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(list_users, invite_user))
        .routes(routes!(get_user, replace_user))
        .routes(routes!(disable_user))
        .routes(routes!(enable_user))
        .routes(routes!(reset_password))
        .routes(routes!(reset_two_step))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct User {
    id: UserId,
    name: String,
    email: String,
    role: Role,
    disabled: bool,
    has_two_step: bool,
    active_leads: i64,
    /// With it they choose a password, once and within 48 hours. Only the call that made it has it.
    password_link: Option<String>,
}

impl From<manage::User> for User {
    fn from(user: manage::User) -> Self {
        let manage::User { id, name, email, role, disabled, has_two_step, active_leads, .. } = user;
        Self { id, name, email, role, disabled, has_two_step, active_leads, password_link: None }
    }
}

async fn with_link(
    Caller { db, actor }: Caller,
    id: UserId,
    Site(site): Site,
    link: Option<String>,
) -> Reply<Tagged<User>> {
    let user = manage::get(&db, &actor, id).await?;
    Ok(tagged(
        &user.version(),
        User { password_link: link.map(|link| format!("{site}/password/{link}")), ..user.into() },
    ))
}

/// List the company's users
#[utoipa::path(get, path = "/users", tag = "users", params(UpdatedSince), responses((status = OK, body = Listing<User>)))]
async fn list_users(
    Caller { db, actor }: Caller,
    Query(since): Query<UpdatedSince>,
) -> Reply<Json<Listing<User>>> {
    let users = manage::list(&db, &actor).await?.into_iter();
    let since = since.narrow(Paging::default(), actor.zone())?.since;
    Ok(whole(users.filter(|user| Some(user.updated_at) >= since).map(User::from)))
}

/// Add a user, who is also invited by e-mail if the installation sends any
#[utoipa::path(post, path = "/users", tag = "users", request_body = UserInput, responses((status = CREATED, body = User)))]
async fn invite_user(
    caller: Caller,
    site: Site,
    CheckedBody(input): CheckedBody<UserInput>,
) -> Reply<(StatusCode, Tagged<User>)> {
    let (id, link) = match manage::invite(&caller.db, &caller.actor, &input).await {
        Ok((id, link)) => (id, Some(link)),
        Err(error) => (or_first(Err(error))?, None),
    };
    Ok((StatusCode::CREATED, with_link(caller, id, site, link).await?))
}

/// Read a user
#[utoipa::path(get, path = "/users/{id}", tag = "users", params(("id" = UserId, Path)), responses((status = OK, body = User)))]
async fn get_user(caller: Caller, site: Site, Id(id): Id<UserId>) -> Reply<Tagged<User>> {
    with_link(caller, id, site, None).await
}

/// Replace a user's name, address and role
///
/// Someone who becomes an operator loses every way in, and needs the link.
#[utoipa::path(put, path = "/users/{id}", tag = "users", params(("id" = UserId, Path)), request_body = UserInput, responses((status = OK, body = User)))]
async fn replace_user(
    caller: Caller,
    site: Site,
    Id(id): Id<UserId>,
    CheckedBody(input): CheckedBody<UserInput>,
) -> Reply<Tagged<User>> {
    let link = unless_repeated(manage::change(&caller.db, &caller.actor, id, &input).await)?;
    with_link(caller, id, site, link.flatten()).await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Successor {
    /// Who gets their active leads; `none` unassigns them. They keep them when it is absent.
    agent_email: Option<String>,
}

/// End a user's password, sessions and tokens
#[utoipa::path(post, path = "/users/{id}/disable", tag = "users", params(("id" = UserId, Path)), request_body = Successor, responses((status = OK, body = User)))]
async fn disable_user(
    caller: Caller,
    site: Site,
    Id(id): Id<UserId>,
    Json(successor): Json<Successor>,
) -> Reply<Tagged<User>> {
    unless_repeated(manage::disable(&caller.db, &caller.actor, id, successor.agent_email.as_deref()).await)?;
    with_link(caller, id, site, None).await
}

/// Let a disabled user in again, with a new link
#[utoipa::path(post, path = "/users/{id}/enable", tag = "users", params(("id" = UserId, Path)), responses((status = OK, body = User)))]
async fn enable_user(caller: Caller, site: Site, Id(id): Id<UserId>) -> Reply<Tagged<User>> {
    let link = unless_repeated(manage::enable(&caller.db, &caller.actor, id).await)?;
    with_link(caller, id, site, link).await
}

/// End a user's password and sessions, and make a new link
#[utoipa::path(post, path = "/users/{id}/reset", tag = "users", params(("id" = UserId, Path)), responses((status = OK, body = User)))]
async fn reset_password(caller: Caller, site: Site, Id(id): Id<UserId>) -> Reply<Tagged<User>> {
    let link = unless_repeated(passwords::reset(&caller.db, &caller.actor, id, false).await)?;
    with_link(caller, id, site, link).await
}

/// End the second step of someone who has lost their phone and their recovery codes
#[utoipa::path(post, path = "/users/{id}/reset-two-step", tag = "users", params(("id" = UserId, Path)), responses((status = OK, body = User)))]
async fn reset_two_step(caller: Caller, site: Site, Id(id): Id<UserId>) -> Reply<Tagged<User>> {
    unless_repeated(two_step::reset(&caller.db, &caller.actor, id).await)?;
    with_link(caller, id, site, None).await
}
