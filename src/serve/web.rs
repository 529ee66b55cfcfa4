//! What each path and method leads to.

use std::sync::Arc;

use axum::{
    Extension, Router,
    body::{Body, Bytes},
    extract::{Request, State},
    http::{Method, StatusCode, Uri, header},
    middleware::{self, Next},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::Body as _;
use tokio::time::timeout;

use super::{
    assets, facts,
    health::Health,
    http_error::{HttpError, JSON},
    openapi,
    origin::Policy,
    routes::{ROUTES, Route},
    seats::Arrival,
    settings::Settings,
    solves::Solves,
};
use crate::input::{
    limits::SENDING_TIME,
    prose::{grouped, quoted},
};

struct Service {
    settings: Settings,
    policy: Policy,
    solves: Solves,
}

type Shared = State<Arc<Service>>;

pub(super) fn router(settings: Settings, is_private: bool) -> Router {
    let description = Bytes::from(openapi::document(&settings).to_json().unwrap_or_default());
    let (policy, solves) = (Policy::new(&settings.origins, is_private), Solves::new(&settings));
    let service = Arc::new(Service { settings, policy, solves });

    let mut router = Router::new()
        .route(
            "/game/",
            get(async |uri: Uri| {
                Redirect::permanent(&format!("../game?{}", uri.query().unwrap_or_default()))
            }),
        )
        .route("/health", get(health))
        .route(
            "/facts.js",
            get(async || {
                ([(header::CONTENT_TYPE, assets::media_type("facts.js"))], facts::MODULE.as_str())
            }),
        )
        .route("/openapi.json", get(([(header::CONTENT_TYPE, JSON)], description)));
    for &(name, text) in assets::ALL {
        router = router.route(
            &assets::path(name),
            get(([(header::CONTENT_TYPE, assets::media_type(name))], text)),
        );
    }
    for route in ROUTES {
        let handler = move |State(service): Shared, Extension(arrival), request: Request| {
            answer(service, route, arrival, request)
        };
        router = router.route(
            &route.path(),
            if route.is_listing() { get(handler).post(handler) } else { post(handler) },
        );
    }
    router
        .fallback(not_found)
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn_with_state(service.clone(), guard))
        .with_state(service)
}

async fn guard(State(service): Shared, request: Request, next: Next) -> Response {
    let (mut response, allowed) = match service.policy.check(request.headers()) {
        Err(error) => (error.into_response(), None),
        Ok(allowed @ Some(_)) if request.method() == Method::OPTIONS => {
            (StatusCode::NO_CONTENT.into_response(), allowed)
        }
        Ok(allowed) => (next.run(request).await, allowed),
    };
    service.policy.add_headers(response.headers_mut(), allowed);
    response
}

async fn health(State(service): Shared) -> impl IntoResponse {
    let commands = ROUTES
        .iter()
        .filter(|route| service.settings.offers(route.name))
        .map(|route| route.name)
        .collect();
    let health = Health {
        status: "ok",
        version: env!("CARGO_PKG_VERSION"),
        commands,
        solving: service.solves.running(),
    };
    ([(header::CONTENT_TYPE, JSON)], serde_json::to_string(&health).unwrap_or_default())
}

async fn not_found(uri: Uri) -> HttpError {
    HttpError::new(
        StatusCode::NOT_FOUND,
        format!("there is nothing at {}", quoted(uri.path())),
        "/openapi.json lists the routes",
    )
}

async fn wrong_method(method: Method, uri: Uri) -> HttpError {
    let message = format!("{} does not take {}", quoted(uri.path()), quoted(method.as_str()));
    HttpError::new(
        StatusCode::METHOD_NOT_ALLOWED,
        message,
        r#"POST a command its JSON, such as {"input": "p -> q, p |- q"}"#,
    )
}

async fn answer(
    service: Arc<Service>,
    route: &'static Route,
    arrival: Arrival,
    request: Request,
) -> Result<Response, HttpError> {
    service.settings.require(route.name, &quoted(route.name))?;
    let _place = service.solves.admit()?;
    let (head, body) = request.into_parts();
    let (body, shared) = (read(body, service.settings.body_bytes).await?, service.clone());
    if let Some(query) = head.uri.query().filter(|query| !query.is_empty()) {
        return Err(HttpError::new(
            StatusCode::BAD_REQUEST,
            format!("a command takes no query string, and this has {}", quoted(query)),
            r#"put every field in the JSON body, such as {"input": "p | q", "count": true}"#,
        ));
    }
    Ok(service
        .solves
        .run(arrival, move |budget| route.run(&body, &shared.settings, budget))
        .await?
        .into_response())
}

async fn read(mut body: Body, limit: usize) -> Result<Bytes, HttpError> {
    if body.size_hint().lower() <= limit as u64 {
        match timeout(SENDING_TIME, Limited::new(&mut body, limit).collect()).await {
            Ok(Ok(whole)) => return Ok(whole.to_bytes()),
            Ok(Err(error)) if error.is::<LengthLimitError>() => {}
            Ok(Err(_)) => {
                return Err(HttpError::new(
                    StatusCode::BAD_REQUEST,
                    "the request is cut short",
                    "send it again",
                ));
            }
            Err(_) => {
                return Err(HttpError::new(
                    StatusCode::REQUEST_TIMEOUT,
                    "the request took too long to arrive",
                    "send it again",
                ));
            }
        }
    }
    // A client that is still sending would get a broken connection, and never see the reason.
    tokio::spawn(timeout(
        SENDING_TIME,
        async move { while let Some(Ok(_)) = body.frame().await {} },
    ));
    let message = format!("the request is larger than the limit of {} bytes", grouped(limit));
    Err(HttpError::new(StatusCode::PAYLOAD_TOO_LARGE, message, "send it in parts"))
}
