//! The desktop binary.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    quieten_mesa();
    squishbox::run()
}

/// With no session to talk to, Mesa's device selection layer prints errors that are not errors.
#[cfg(not(target_arch = "wasm32"))]
#[expect(unsafe_code, reason = "the layer can only be turned off through the environment")]
fn quieten_mesa() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: this is the first thing that `main` does, so no other thread can be reading it.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}

/// The page starts from the library.
#[cfg(target_arch = "wasm32")]
fn main() {}
