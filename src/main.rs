//! The desktop binary.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    squishbox::run()
}

/// The page starts from the library.
#[cfg(target_arch = "wasm32")]
fn main() {}
