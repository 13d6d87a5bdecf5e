//! Every game's shaders, against WebGL2 and against the Rust that feeds them.

use naga::back::glsl;
use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{Binding, Module, ShaderStage, TypeInner};

use super::gpu_material::{VERTEX_ATTRIBUTES, instance_attributes, material_source};
use super::renderer::FRAME_BYTES;
use super::{Scene, blur, post, shader};
use crate::app::App;
use crate::games::GAMES;

/// With all that they come to hold, which for a merge game is its collection too.
fn scenes() -> impl Iterator<Item = Scene> {
    GAMES.iter().map(|game| {
        let mut app = App::started(game.id, 0);
        app.press(&["c"]);
        app.frame(0);
        app.scene
    })
}

fn parse(name: &str, source: &str) -> Module {
    naga::front::wgsl::parse_str(source)
        .unwrap_or_else(|error| panic!("{name}: {}", error.emit_to_string(source)))
}

#[test]
fn every_shader_translates_to_glsl_es_300() {
    let mut sources = vec![("post", post::SOURCE.to_owned()), ("blur", blur::SOURCE.to_owned())];
    for scene in scenes() {
        sources.extend(scene.materials().map(|each| (each.name, material_source(each, &scene.passes))));
    }
    for (name, source) in sources {
        let module = parse(name, &source);
        let info =
            Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).expect(name);
        let options = glsl::Options {
            version: glsl::Version::Embedded { version: 300, is_webgl: true },
            ..Default::default()
        };
        assert!(module.entry_points.len() >= 2, "{name}");
        for entry in &module.entry_points {
            let pipeline = glsl::PipelineOptions {
                shader_stage: entry.stage,
                entry_point: entry.name.clone(),
                multiview: None,
            };
            let mut text = String::new();
            let writer =
                glsl::Writer::new(&mut text, &module, &info, &options, &pipeline, Default::default());
            writer.and_then(|mut writer| writer.write()).expect(name);
            assert!(text.starts_with("#version 300 es"), "{name}");
        }
    }
}

/// The location and the number of floats of each input of a vertex entry point, in the order written.
fn vertex_inputs(module: &Module, entry_point: &str) -> Vec<(u32, u64)> {
    let entry = module.entry_points.iter().find(|entry| entry.name == entry_point).unwrap();
    assert_eq!(entry.stage, ShaderStage::Vertex);
    let inputs =
        entry.function.arguments.iter().flat_map(|argument| match &module.types[argument.ty].inner {
            TypeInner::Struct { members, .. } => {
                members.iter().map(|member| (&member.binding, member.ty)).collect()
            }
            _ => vec![(&argument.binding, argument.ty)],
        });
    let located = inputs.map(|(binding, ty)| match (binding, &module.types[ty].inner) {
        (
            Some(Binding::Location { location, .. }),
            &TypeInner::Vector { size, scalar: naga::Scalar::F32 },
        ) => (*location, size as u64),
        other => panic!("an input is not a vector of floats: {other:?}"),
    });
    located.collect()
}

/// wgpu accepts a shader that reads only part of an instance, so a field that was added on one side would
/// shift the others in silence.
#[test]
fn every_shader_reads_exactly_the_instance_that_it_is_given() {
    for scene in scenes() {
        for list in &scene.lists {
            let module = parse(list.material.name, &material_source(&list.material, &scene.passes));
            let attributes = VERTEX_ATTRIBUTES.into_iter().chain(instance_attributes(list));
            let given: Vec<_> =
                attributes.map(|each| (each.shader_location, each.format.size() / 4)).collect();
            for pass in &list.material.passes {
                assert_eq!(vertex_inputs(&module, pass.vertex), given, "{}", list.material.name);
            }
        }
    }
}

#[test]
fn the_frames_uniform_is_the_size_that_shaders_expect() {
    let module = parse("common", shader!("common"));
    let (_, frame) = module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some("Frame")).unwrap();
    assert_eq!(frame.inner.size(module.to_ctx()) as usize, FRAME_BYTES);
}
