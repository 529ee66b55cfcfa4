//! The schema of one type that the service reads or writes.

use utoipa::{
    ToSchema,
    openapi::{
        Components, Content, Object, Ref, RefOr, Required, Schema,
        request_body::{RequestBody, RequestBodyBuilder},
    },
};

use super::http_error::JSON;

/// A type's name, and its schema with all those that it refers to.
pub(super) struct Described {
    name: String,
    schemas: Vec<(String, RefOr<Schema>)>,
}

impl Described {
    pub fn of<T: ToSchema>() -> Self {
        let mut schemas = vec![(T::name().into(), T::schema())];
        T::schemas(&mut schemas);
        Self { name: T::name().into(), schemas }
    }

    /// The names of its fields.
    pub fn fields(mut self) -> Vec<String> {
        self.own_objects().iter().flat_map(|object| object.properties.keys().cloned()).collect()
    }

    /// As a request, in which a flag can keep its hyphens.
    pub fn body(mut self, components: &mut Components) -> RequestBody {
        let mut is_required = false;
        for object in self.own_objects() {
            // The shape of a request lets some leave `input` out, but only if other fields take its place.
            is_required |= !object.required.is_empty() || object.properties.contains_key("input");
            for (name, schema) in object.properties.clone() {
                object.properties.entry(name.replace('_', "-")).or_insert(schema);
            }
        }
        let required = if is_required { Required::True } else { Required::False };
        RequestBodyBuilder::new()
            .content(JSON, self.content(components))
            .required(Some(required))
            .build()
    }

    /// The objects that have the type's own fields, with those of the types that are flattened into it.
    fn own_objects(&mut self) -> Vec<&mut Object> {
        let (mut names, mut objects) =
            (vec![Ref::from_schema_name(&self.name).ref_location], Vec::new());
        // A type comes before those that it refers to.
        for (name, schema) in &mut self.schemas {
            if !names.contains(&Ref::from_schema_name(&*name).ref_location) {
                continue;
            }
            let parts = match schema {
                RefOr::T(Schema::AllOf(all)) => &mut all.items[..],
                other => std::slice::from_mut(other),
            };
            for part in parts {
                match part {
                    RefOr::T(Schema::Object(object)) => objects.push(object),
                    RefOr::Ref(flattened) => names.push(flattened.ref_location.clone()),
                    RefOr::T(_) => {}
                }
            }
        }
        objects
    }

    pub fn content(self, components: &mut Components) -> Content {
        components.schemas.extend(self.schemas);
        Content::new(Some(Ref::from_schema_name(self.name)))
    }
}
