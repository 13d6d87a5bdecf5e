//! Serves the page to this machine alone.

use std::fs;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

/// The same port each time keeps the browser's saved settings.
const USUAL_PORT: u16 = 8642;

pub fn serve(page: &Path) -> Result<()> {
    let server = (Server::http(("127.0.0.1", USUAL_PORT)).or_else(|_| Server::http(("127.0.0.1", 0))))
        .map_err(|error| anyhow!("cannot listen on 127.0.0.1: {error}"))?;
    let url = format!("http://{}/", server.server_addr());
    println!("Playing at {url} (Ctrl+C to stop)");
    let has_display = !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
    if !has_display || open::that_detached(&url).is_err() {
        println!("Open that address in a browser.");
    }

    let html: Header = "Content-Type: text/html; charset=utf-8".parse().expect("the header is valid");
    for request in server.incoming_requests() {
        let is_page = matches!(request.url().split('?').next(), Some("/" | "/index.html"));
        // Read anew each time, so that a build in another terminal shows on reload.
        let response = match fs::read(page) {
            Ok(bytes) if is_page => Response::from_data(bytes).with_header(html.clone()),
            _ => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that has gone away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}
